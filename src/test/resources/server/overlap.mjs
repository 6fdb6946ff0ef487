// Opens small requests on an HTTP/2 connection that long lists have filled. Takes a certificate and a URL.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:http2";
import { setTimeout } from "node:timers/promises";

const [certificate, url] = process.argv.slice(2);
const wide = 8 << 20;
let answered = 0;
for (let round = 0; round < 8; round++) {
  const session = connect(url, { ca: readFileSync(certificate), settings: { initialWindowSize: wide } });
  await once(session, "connect");
  session.setLocalWindowSize(2 * wide);
  const get = (path) => once(session.request({ ":path": path }).resume(), "end");
  const answers = [get("/api/v1/clusters"), get("/api/v1/clusters")];
  for (let request = 0; request < 40; request++) {
    await setTimeout(request % 3);
    answers.push(get(request % 2 ? "/healthz" : "/board.js"));
    // Not reading for a moment is what fills the connection.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, request % 5 === 0 ? 8 : 0);
  }
  answered += (await Promise.all(answers)).length;
}
console.log(answered);
process.exit();
