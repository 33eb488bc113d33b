import { nameOf } from "../../foundry/access";
import { gameOf } from "../../foundry/games";
import { employerOf, hasLeft, isCharacter } from "../../foundry/party";
import { t } from "../../foundry/text";
import { isBaseActor } from "../../road/tokens";
import { pick, type Entry } from "../../windows/picker";
import { isReplaceable } from "../creation/grant";
import { askReplacement } from "../creation/replace";
import { depart, standingOf, STANDINGS } from "./depart";
import { employ } from "./employ";

type Choice = Entry<() => Promise<unknown>>;

function follows(employer: Actor.Implementation): string {
  return t("DT.Party.Follows", { name: nameOf(employer) });
}

/** What a sheet says of its actor's place in the party, unless that goes without saying. */
export function placeOf(actor: Actor.Implementation): string | undefined {
  const [standing, employer] = [standingOf(actor), employerOf(actor)];
  return standing === "active" ? employer && follows(employer) : t(`DT.Party.${standing}`);
}

/** Lists what a GM may make of an actor: dead, retired, replaced, or somebody's follower. */
export async function pickPlace(actor: Actor.Implementation): Promise<unknown> {
  const [definition, targets] = [gameOf(actor), [actor]];
  // An unlinked token is not in the Actors tab, and its base is nobody.
  const mayFollow = !isCharacter(actor) && !actor.token && !isBaseActor(actor);
  const party = hasLeft(actor) ? [] : (definition?.party() ?? []);
  const employers = mayFollow ? [...party, undefined] : [];
  const choices: Choice[] = [
    ...(isReplaceable(actor) ? [{ name: t("DT.Party.Replace"), value: () => askReplacement(actor) }] : []),
    ...employers
      .filter((employer) => employer !== employerOf(actor))
      .map((employer) => ({
        name: employer ? follows(employer) : t("DT.Party.Dismiss"),
        img: employer?.img,
        value: () => employ({ actor: employer, targets }),
      })),
    ...STANDINGS.filter((as) => as !== standingOf(actor)).map((as) => ({
      name: t(`DT.Party.${as}`),
      value: () => depart({ targets, as }),
    })),
  ];
  return (await pick(t("DT.Party.Place"), choices, definition?.id))?.();
}
