// An entry of its own, so that the fleet is on its way while the views are still loading.

import { followStream } from "./state/stream.js";

followStream();
