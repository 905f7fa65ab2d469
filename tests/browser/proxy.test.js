// Behind real nginx, with HTTPS and the settings that the manual gives.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Computer } from "./harness.js";
import { addPhone } from "./setup.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

async function startNginx(t, { folder, port: serverPort }, port, path) {
  const manual = readFileSync(new URL("../../docs/phone.md", import.meta.url), "utf8");
  const location = /location \/ \{[^}]+\}/.exec(manual)[0].replace("8470", serverPort).replace("/", `${path}/`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
     http { access_log access.log; ${temporary.join(" ")}
       server { listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; ${location} } }`,
  );
  const nginx = spawn("/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "inherit" });
  t.after(() => nginx.kill());
  while (!existsSync(join(folder, "nginx.pid")) && nginx.exitCode === null) await setTimeout(20);
}

for (const path of ["", "/mina"]) {
  test(`study, events and a restart pass through nginx at ${path}/, and its log has no key`, async (t) => {
    const port = await freePort();
    const flags = ["--url", `https://localhost:${port}${path}`];
    const computer = await new Computer().serve(...flags);
    t.after(() => computer.close());
    await startNginx(t, computer, port, path);
    const phone = await addPhone(t, computer, { ignoreHTTPSErrors: true });
    const tablet = await addPhone(t, computer, { ignoreHTTPSErrors: true });
    await phone.beginTyping();
    await computer.kill();
    await phone.move(async () => {
      await phone.type(await phone.rightAnswer());
      await phone.page.waitForSelector("#status >> text=Your answer is kept");
      await computer.serve(...flags);
    });
    await tablet.page.waitForSelector(`#app[data-turn="${await phone.turn()}"]`);
    await tablet.move(() => phone.step());
    assert.equal(computer.storedAnswers(), 2);
    assert.ok((await phone.context.cookies())[0].secure);
    const log = readFileSync(join(computer.folder, "access.log"), "utf8");
    assert.ok(log.includes("/api/command") && !log.includes(computer.key));
  });
}
