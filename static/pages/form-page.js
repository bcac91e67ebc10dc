// A page that follows its form: the home page, a game's start, the quiz and others.
import "./copy.js";
import "./form.js";
import "./work.js";
