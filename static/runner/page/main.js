// The code page's one script. All else is imported from here.
import { openPage } from "./run.js";

openPage();
