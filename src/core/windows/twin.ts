/** Finds an element again in the fresh part that replaced its own. */

const PART = "[data-application-part]";

/** Every drawing of a part leads straight to the latest, so an old one keeps none of those between alive. */
const places = new WeakMap<Element, { latest: HTMLElement }>();

export function noteReplaced(part: Element, fresh: HTMLElement): void {
  const place = Object.assign(places.get(part) ?? {}, { latest: fresh });
  places.set(part, place).set(fresh, place);
}

/** What tells an element from its neighbours; blank if nothing does. */
function markOf(element: HTMLElement): string {
  const data = Object.entries(element.dataset).filter(([name]) => !name.startsWith("tooltip"));
  return element.dataset.key ?? element.getAttribute("name") ?? element.id + data.join();
}

/** The nearest marked element around one, such as its row. */
function holderOf({ parentElement }: HTMLElement): HTMLElement | null {
  return !parentElement || markOf(parentElement) ? parentElement : holderOf(parentElement);
}

function alikeIn(holder: HTMLElement, element: HTMLElement): HTMLElement[] {
  const mark = markOf(element);
  const all = [...holder.querySelectorAll<HTMLElement>(element.localName)];
  const alike = all.filter((each) => markOf(each) === mark && (mark || each.classList[0] === element.classList[0]));
  return alike.filter((each) => holderOf(each) === holder);
}

/** Undefined if the element has gone. A neighbour never stands in for it. */
export function twinOf<Kind extends HTMLElement>(element: Kind): Kind | undefined;
export function twinOf(element: HTMLElement): HTMLElement | undefined {
  if (element.matches(PART)) return places.get(element)?.latest;
  const holder = holderOf(element);
  const fresh = holder && twinOf(holder);
  if (!holder || !fresh) return undefined;
  return alikeIn(fresh, element)[alikeIn(holder, element).indexOf(element)];
}

/** The element as it is on the page now, however many redraws later. */
export function onPage<Kind extends HTMLElement>(element: Kind): Kind | undefined {
  return element.isConnected ? element : twinOf(element);
}
