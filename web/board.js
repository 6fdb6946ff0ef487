import { render } from "./lit.js";
import { onRedraw, redraw } from "./state/redraw.js";
import { followLinks } from "./state/route.js";
import { readSession, renewSession } from "./state/session.js";
import { applyTheme } from "./state/theme.js";
import { followKeys } from "./views/keys.js";
import { page, title } from "./views/page.js";

const AGES_TICK_MS = 5_000;
const RENEW_MS = 60_000;

onRedraw(() => {
  applyTheme();
  render(page(), document.body);
  document.title = title();
});

readSession();
followLinks();
followKeys();
addEventListener("scroll", redraw, { passive: true });
addEventListener("resize", redraw);
setInterval(redraw, AGES_TICK_MS);
setInterval(() => document.hidden || renewSession(), RENEW_MS);
redraw();
