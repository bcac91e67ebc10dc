// The code page. static/runner/ has all that runs the code.
import { openPage } from "../runner/page/run.js";
import "./form.js";
import { onReply } from "./requests.js";

const { menu } = openPage();
onReply(() => menu.decide());
