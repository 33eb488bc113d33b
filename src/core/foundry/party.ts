import { flagField, textField } from "./fields";
import { actorType, gameOf, type Game } from "./games";
import { idOf } from "./ids";

/** An actor's place in the party, which both games store alike. */
interface Membership {
  dead: boolean;
  /** Derived, in a game where wounds can kill with nobody's word for it. */
  isDead: boolean;
  retired: boolean;
  /** For a follower, the id of the character whom it serves. */
  employer: string;
}

export function membershipFields(): foundry.data.fields.DataSchema {
  return { dead: flagField(), retired: flagField(), employer: textField() };
}

/** An actor of a module's type has none of it. */
export function membershipOf({ system }: { system: object }): Partial<Membership> {
  return system;
}

export function isCharacter(actor: Actor.Implementation): boolean {
  return actorType(actor)?.character === true;
}

export function hasLeft(actor: Actor.Implementation): boolean {
  const { dead = false, isDead = dead, retired = false } = membershipOf(actor);
  return isDead || retired;
}

export function employerOf(actor: Actor.Implementation): Actor.Implementation | undefined {
  return game.actors.get(membershipOf(actor).employer ?? "");
}

export function isCharacterOrFollower(actor: Actor.Implementation): boolean {
  return isCharacter(actor) || Boolean(employerOf(actor));
}

/** Whether its doings are the table's news. Beside a played party, those of a GM's own character are not. */
export function isOfTheParty(actor: Actor.Implementation): boolean {
  const isPlayed = (each: Actor.Implementation): boolean => isCharacterOrFollower(each) && each.hasPlayerOwner;
  return isPlayed(actor) || (isCharacterOrFollower(actor) && !game.actors.some(isPlayed));
}

/** Ruling: a follower retires with its employer, but stays with the party when its employer dies. */
export function withFollowers(definition: Pick<Game, "id" | "party">): Actor.Implementation[] {
  const party = definition.party();
  const isPlayed = party.some(({ hasPlayerOwner }) => hasPlayerOwner);
  const followers = game.actors.filter((actor) => {
    const employer = employerOf(actor);
    if (!employer || hasLeft(actor) || gameOf(actor)?.id !== definition.id) return false;
    return party.includes(employer) || (membershipOf(employer).dead === true && (employer.hasPlayerOwner || !isPlayed));
  });
  return [...party, ...followers];
}

/** Of a game's characters, those in play whom players own or, where players have never had one, all who are in play. */
export function partyAmong<Character extends Actor.Implementation>(characters: Character[]): Character[] {
  const played = characters.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return (played.length ? played : characters.filter(({ visible }) => visible)).filter((actor) => !hasLeft(actor));
}

export function stashId(gameId: string): string {
  return idOf("stash", gameId);
}

/** It is no creature, so it is neither fought nor aimed at. */
export function isStash(actor: { id?: string | null; type: string }): boolean {
  return actor.id === stashId(gameOf(actor)?.id ?? "");
}
