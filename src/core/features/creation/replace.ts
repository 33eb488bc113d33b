import { nameOf } from "../../foundry/access";
import { gameOf } from "../../foundry/games";
import { hasLeft } from "../../foundry/party";
import { refuse } from "../../foundry/refusal";
import { phrase, t } from "../../foundry/text";
import type { Offer } from "../../road/cards/outcome";
import { defineAction } from "../../road/cards/perform";
import { ask, type Question } from "../../windows/ask";
import { createCharacter, openBuilder } from "./characters";
import { GRANT_TERMS, hasLapsed, heirIdOf, isReplaceable } from "./grant";
import { kitCardId, passOnKit } from "./inherit";

/** A GM lets the player of one of `targets` make a new character, at a `level`, and perhaps with the old one's `kit`. */
export const allowReplacement = defineAction({
  id: "allowReplacement",
  mode: "public",
  input: GRANT_TERMS,
  maxTargets: () => 1,
  resolve({ targets: [departed], input: { level, kit } }) {
    if (!departed || !isReplaceable(departed)) refuse("DT.Party.NoVacancy");
    const hasLevel = level !== null && gameOf(departed)?.startingLevel;
    const terms = [
      ...(hasLevel ? [phrase("DT.Party.AtLevel", { level })] : []),
      ...(kit ? [phrase("DT.Party.Kit")] : []),
    ];
    return { title: phrase("DT.Party.Vacancy", { name: nameOf(departed) }), lines: terms.map((text) => ({ text })) };
  },
  offers({ id: replaces, targets: [actor], input }, card): Offer[] {
    if (!actor || !hasLeft(actor) || hasLapsed(card)) return [];
    const [id, heir] = [gameOf(actor)?.id ?? "", game.actors.get(heirIdOf(actor))];
    if (heir) {
      // The GM may have been cut off between making the heir and passing on the kit.
      const isOwed = input.kit && !game.messages.has(kitCardId(heir));
      return isOwed ? [{ id: "kit", actor, label: phrase("DT.Party.Kit"), run: () => passOnKit(actor, heir) }] : [];
    }
    return [
      { id: "random", actor, label: phrase(`DT.Create.${id}.Random`), run: () => createCharacter(id, { replaces }) },
      { id: "build", actor, label: phrase(`DT.Create.${id}.Build`), run: () => openBuilder(id, replaces) },
    ];
  },
});

export function askReplacement(departed: Actor.Implementation): Promise<unknown> {
  const [definition, title] = [gameOf(departed), t("DT.Party.Vacancy", { name: nameOf(departed) })];
  const value = definition?.startingLevel?.();
  const level: Question = { name: "level", label: t("DT.Party.Level"), type: "number", value, min: 0 };
  const kit: Question = { name: "kit", label: t("DT.Party.Kit"), type: "checkbox" };
  const questions = value === undefined ? [kit] : [level, kit];
  return ask({ game: definition?.id, title, button: t("DT.Party.Replace"), questions }, (terms) =>
    allowReplacement({ ...terms, targets: [departed] }),
  );
}

/** The GM's button on a card that tells of a death or a retirement. */
export function replacementOffers(actor: Actor.Implementation): Offer[] {
  const offer = { id: actor.uuid, actor: null, label: phrase("DT.Party.Replace"), run: () => askReplacement(actor) };
  return isReplaceable(actor) ? [offer] : [];
}
