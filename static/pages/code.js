// The code page. static/runner/ has all that runs the code.
import { openPage } from "../runner/page/run.js";
import { LiveForm } from "./form.js";

const { menu } = openPage();
new LiveForm({ onShown: () => menu.decide() });
