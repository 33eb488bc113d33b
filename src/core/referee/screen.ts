import { quickCharacter } from "../creation/characters";
import { quickOpponents } from "../creation/opponents";
import { actorAt } from "../documents/access";
import { refuse } from "../refusal";
import { openSheet } from "../sheets/actor-sheet";
import type { Context, Parts, WindowOptions } from "../sheets/shapes";
import { template } from "../system";
import { say, t } from "../text";
import { askForTest } from "./ask";
import { FormWindow } from "./form-window";
import { offeredKit, offeredKits, type Kit } from "./kits";
import { openEntry } from "./open";
import { command, type Command, type RefereePanel } from "./panel";
import { ASKED_MODES } from "./tests";

const SIZES = { one: { width: 940, height: 500 }, both: { width: 1000, height: 700 } };

function creationCommands(kit: Kit): Command[] {
  return [
    command("character", t(`DT.Create.${kit.id}.Random`), "dice", () => quickCharacter(kit.id)),
    command("builder", t(`DT.Create.${kit.id}.Build`), "pen-nib", async () => (await kit.builder()).openBuilder()),
    command("opponent", t(`DT.Create.${kit.id}.Opponent`), "skull", () => quickOpponents(kit.id)),
    command("fight", t("DT.Fight.Add.Title"), "hand-fist", async () => (await import("../fights/add")).pickFighters()),
    command("opponents", t("DT.Opponents.Title"), "paste", async () =>
      (await import("../creation/opponents-window")).openOpponents(),
    ),
  ];
}

function commandGroups(kit: Kit, panel: RefereePanel): ReturnType<RefereePanel["commands"]> {
  return [...panel.commands(), { title: t("DT.Referee.New"), commands: creationCommands(kit) }];
}

function buttonOf({ id, label, icon }: Command): Context {
  return { id, label, icon };
}

function kitAround(button: HTMLElement): Kit {
  return offeredKit(button.closest<HTMLElement>("[data-game]")?.dataset.game);
}

function memberAround(button: HTMLElement): Actor.Implementation | null {
  const uuid = button.closest<HTMLElement>("[data-member]")?.dataset.member;
  return uuid ? actorAt(uuid) : null;
}

class RefereeScreen extends FormWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "dt-referee",
    window: { title: "DT.Referee.Title", icon: "fa-solid fa-chess-rook" },
    actions: {
      openMember: (_event, button) => openSheet(memberAround(button)),
      rules: (_event, button) => openEntry(kitAround(button).rules),
      ask(this: RefereeScreen, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const kit = kitAround(button);
        const options = { ...this.typedIn(kit.id), actors: this.#chosen(kit) };
        return this.submit(() => askForTest(button.dataset.testKey ?? "", options));
      },
      async command(this: RefereeScreen, _event: PointerEvent, button: HTMLElement): Promise<void> {
        const kit = kitAround(button);
        const panel = await kit.panel();
        const member = memberAround(button);
        const groups = member ? [panel.member(member)] : commandGroups(kit, panel);
        const clicked = groups.flatMap(({ commands }) => commands).find(({ id }) => id === button.dataset.command);
        await this.submit(() => clicked?.run(this.#chosen(kit)), [kit.id, member?.uuid, clicked?.id].join());
      },
    },
  };
  static override PARTS: Parts = { screen: { template: template("core/referee") } };

  protected override readonly watched = [
    ...["Actor", "Item", "ActiveEffect", "Setting"].flatMap((name) =>
      ["create", "update", "delete"].map((event) => event + name),
    ),
  ];

  /** Newcomers start ticked, so it is the others who are listed. */
  readonly #passedOver = new Set<string>();

  #chosen(kit: Kit): Actor.Implementation[] {
    return kit.party().filter(({ uuid }) => !this.#passedOver.has(uuid));
  }

  protected override edited(field: HTMLInputElement): void {
    if (field.type !== "checkbox") super.edited(field);
    else if (field.checked) this.#passedOver.delete(field.value);
    else this.#passedOver.add(field.value);
  }

  protected override async view(): Promise<Context> {
    return { games: await Promise.all(offeredKits().map((kit) => this.#gameView(kit))) };
  }

  async #gameView(kit: Kit): Promise<Context> {
    const [panel, tests] = await Promise.all([kit.panel(), kit.tests()]);
    const { option } = tests.difficulty;
    const { mode, [option]: value } = this.typedIn(kit.id);
    return {
      id: kit.id,
      title: t(`DT.Game.${kit.id}`),
      status: panel.status(),
      party: kit.party().map((actor) => this.#memberView(actor, panel)),
      tests: tests.keys.map((key) => ({ key, label: say(tests.label(key)) })),
      difficulty: { ...panel.difficulty(), option, value },
      modes: ASKED_MODES.map((id) => ({ id, label: t(`DT.Ask.Mode.${id}`), selected: id === mode })),
      groups: commandGroups(kit, panel).map(({ title, commands }) => ({ title, commands: commands.map(buttonOf) })),
    };
  }

  #memberView(actor: Actor.Implementation, panel: RefereePanel): Context {
    const { uuid, name, img } = actor;
    const member = panel.member(actor);
    return { ...member, uuid, name, img, chosen: !this.#passedOver.has(uuid), commands: member.commands.map(buttonOf) };
  }
}

let screen: RefereeScreen | undefined;

export async function openScreen(): Promise<void> {
  if (!game.user.isGM) refuse("DT.Refusal.GmOnly");
  screen ??= new RefereeScreen({ position: { ...SIZES[offeredKits().length > 1 ? "both" : "one"] } });
  await screen.render({ force: true });
}

export async function toggleScreen(): Promise<void> {
  await (screen?.rendered ? screen.close() : openScreen());
}
