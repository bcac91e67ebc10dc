// A page that only has to follow its form: the home page, a game's start, the quiz and others.
import { listenToCopying } from "./copy.js";
import { LiveForm } from "./form.js";

listenToCopying();
new LiveForm();
