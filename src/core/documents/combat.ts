import { stepCombat, type Step } from "../features/combat/requests";
import { warnIfRefused } from "../foundry/refusal";

/** Foundry's own verbs, whoever calls them, are carried out by the writer under the combat's rules. */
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

async function step<Stepped extends SystemCombat>(combat: Stepped, name: Step): Promise<Stepped> {
  await warnIfRefused(() => stepCombat(combat, name));
  return combat;
}
