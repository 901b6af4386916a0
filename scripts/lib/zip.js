// Writes dist/ as a zip file with index.html at its top: `node scripts/lib/zip.js FILE`.
import { writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { readFolder } from "./folder.js";

writeFileSync(process.argv[2], zipSync(readFolder("dist"), { level: 9 }));
