// A replay's page.
import { ownAddress, showAddress } from "./address.js";
import "./copy.js";
import "./keys.js";
import { ignoreDoubleClicks } from "./presses.js";
import "./replay.js";

if (ownAddress()) showAddress(ownAddress() + location.hash);
ignoreDoubleClicks("#strip, #move-list");
