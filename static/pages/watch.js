// A replay's page.
import { ownAddress, showAddress } from "./address.js";
import "./copy.js";
import "./keys.js";
import { ignoreDoubleClicks } from "./presses.js";
import "./replay.js";
import "./work.js";

const tidyAddress = () => ownAddress() && showAddress(ownAddress() + location.hash);
addEventListener("popstate", tidyAddress); // Back from #why revives the move that was left.
tidyAddress();

ignoreDoubleClicks("#strip, #move-list");
