// Makes an element like a fresh one from the server, and keeps every element that both have.
// So a field keeps its text, caret and keyboard, a button its focus, and a fold stays open.
// An element is known by its id, and one without by its place.

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  if (old.hasAttribute("data-own") || old.isEqualNode(fresh)) return; // A script draws its own.
  if (old instanceof SVGElement) return old.replaceWith(fresh); // So that its animations begin.

  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }

  const left = [...old.childNodes];
  for (const child of [...fresh.childNodes]) {
    const place = placeOf(child, left);
    if (place < 0) {
      old.insertBefore(child, left[0] ?? null);
      continue;
    }
    for (const gone of left.splice(0, place)) gone.remove();
    const [twin] = left.splice(0, 1);
    if (twin instanceof Element) morph(twin, /** @type {Element} */ (child));
    else if (twin.nodeValue !== child.nodeValue) twin.nodeValue = child.nodeValue;
  }
  for (const gone of left) gone.remove();
}

/**
 * Where the node's twin is among those `left`, or -1.
 * @param {Node} node
 * @param {Node[]} left
 */
function placeOf(node, left) {
  if (!(node instanceof Element)) return left[0]?.nodeType === node.nodeType ? 0 : -1;
  const elements = left.filter((each) => each instanceof Element);
  const twin = node.id ? elements.find((each) => each.id === node.id) : elements[0];
  return twin?.tagName === node.tagName && twin.id === node.id ? left.indexOf(twin) : -1;
}
