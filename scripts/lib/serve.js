// Serves dist/ to this machine, or with --lan to its network.
// The port is fixed, because the browser keeps saved games by address.
import { lanAddress } from "./address.js";
import { createSite } from "./site.js";

const port = Number(process.env.PORT ?? 8716);
const lan = process.argv.includes("--lan");
const { server } = await createSite("dist", { lan });

server.on("error", (error) => {
  console.error(`${error.message}\nName another port, as in: PORT=${port + 1} scripts/play${lan ? " --lan" : ""}`);
  process.exit(1);
});
// IPv4 alone: a machine at home often has an IPv6 address that the whole internet can reach.
server.listen(port, lan ? "0.0.0.0" : "127.0.0.1", () => {
  console.log(`Jamaica is at http://localhost:${port}/ (Ctrl+C stops it)`);
  if (!lan) return;
  const address = lanAddress();
  if (address) console.log(`Other devices on this network open http://${address}:${port}/`);
  else console.log("This machine is on no network. Join the one that the phones are on.");
});
