// Prints the name of each event, and of what it is about. Takes the eventsource package's folder and a URL.
import { createRequire } from "node:module";

const [folder, url] = process.argv.slice(2);
const { EventSource } = createRequire(`${folder}/`)("eventsource");
const stream = new EventSource(url);
for (const name of ["reset", "management-cluster", "cluster", "cluster-removed", "synced", "refused"]) {
  stream.addEventListener(name, (event) =>
    console.log(`${name} ${JSON.parse(event.data).name ?? ""}`.trim()),
  );
}
