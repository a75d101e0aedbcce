/** Medical databases put these on nearly every record. They say who was studied and how, and not what. */
const CHECK_TAG =
  /^(humans?|nonhuman|animals|(fe)?male|adult|aged|middle aged|young adult|article|priority journal|controlled study|human experiment|major clinical study)$/i;

/** Their places among some labels. "Human" with another of them shows such a database: elsewhere, each may be a subject. */
export function checkTagsAmong(labels: readonly string[]): Set<number> {
  const places = new Set<number>();
  labels.forEach((label, place) => {
    if (CHECK_TAG.test(label)) places.add(place);
  });
  const hasHuman = [...places].some((place) => /^humans?$/i.test(labels[place]));
  return hasHuman && places.size > 1 ? places : new Set();
}
