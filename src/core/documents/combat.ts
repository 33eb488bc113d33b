import { stepFight, type Step } from "../fights/requests";
import { politely } from "../refusal";

/** Foundry's own verbs, whoever calls them, are carried out by the writer under the fight's rules. */
export class SystemCombat<out SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  override async startCombat(): Promise<this> {
    return this.started ? this : this.nextRound();
  }

  override nextTurn(): Promise<this> {
    return step(this, "nextTurn");
  }

  override previousTurn(): Promise<this> {
    return step(this, "previousTurn");
  }

  override nextRound(): Promise<this> {
    return step(this, "nextRound");
  }

  override previousRound(): Promise<this> {
    return step(this, "previousRound");
  }

  /** Nobody rolls alone in either game, so it does not matter whom the caller names. */
  override rollInitiative(): Promise<this> {
    return step(this, "rollInitiative");
  }

  override rollAll(): Promise<this> {
    return this.rollInitiative();
  }

  override rollNPC(): Promise<this> {
    return this.rollInitiative();
  }
}

async function step<Fight extends SystemCombat>(fight: Fight, name: Step): Promise<Fight> {
  await politely(() => stepFight(fight, name));
  return fight;
}
