// Trunk's hook: packs each translation as src/text/syntax.rs describes. English is built into the wasm.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "smol-toml";

const FROM = "assets/text";
const to = join(process.env.TRUNK_STAGING_DIR ?? "", "text");

mkdirSync(to, { recursive: true });
for (const file of readdirSync(FROM).filter((file) => file.endsWith(".toml") && file !== "en.toml")) {
  const messages = parse(readFileSync(join(FROM, file), "utf8"));
  const keys = Object.keys(messages).sort();
  writeFileSync(join(to, `${basename(file, ".toml")}.txt`), keys.map((key) => `${messages[key]}`.trim()).join("\f"));
}
