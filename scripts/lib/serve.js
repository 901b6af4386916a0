// Serves dist/ to this machine. The port is fixed, because the browser keeps saved games by address.
import compression from "compression";
import express from "express";

const port = Number(process.env.PORT ?? 8716);

express()
  .use(compression(), express.static("dist"))
  .listen(port, "127.0.0.1", (error) => {
    if (error) {
      console.error(`${error.message}\nName another port, as in: PORT=${port + 1} scripts/play`);
      process.exit(1);
    }
    console.log(`Jamaica is at http://localhost:${port}/ (Ctrl+C stops it)`);
  });
