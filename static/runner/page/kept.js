// What a reload or Back would lose. It stays in this tab, and no worker can read it.
/* exported kept */
"use strict";

const kept = {
  key: (name) => `${location.pathname.split("/")[1]} ${name}`,
  get(name) {
    try {
      return sessionStorage.getItem(this.key(name));
    } catch {
      return null; // The browser's settings forbid storage.
    }
  },
  set(name, text) {
    try {
      sessionStorage.setItem(this.key(name), text);
    } catch {
      // Storage is full or forbidden. The code is still in its field.
    }
  },
};
