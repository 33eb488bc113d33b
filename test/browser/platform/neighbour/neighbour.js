// Does to our windows and cards what ordinary modules do to any system's.
const FIELDS = `
  <div class="form-group"><label>Weight</label><div class="form-fields">
    <input type="number" step="any" name="flags.neighbour.weight"></div></div>
  <div class="form-group"><label>Cursed</label><div class="form-fields">
    <input type="checkbox" name="flags.neighbour.cursed"></div></div>
  <div class="form-group"><label>Rank</label><div class="form-fields">
    <select name="flags.neighbour.rank" data-dtype="Number"><option>1</option><option>2</option></select></div></div>
  <button type="button" class="neighbour-button">Appraise</button>`;

globalThis.neighbour = { FIELDS, clicks: 0 };

Hooks.on("renderActorSheetV2", (_sheet, element) => {
  element.querySelector('[name="name"]').addEventListener("click", () => globalThis.neighbour.clicks++);
});

Hooks.on("renderItemSheetV2", ({ document }, element) => {
  const { weight = "", cursed = false, rank = 1 } = document.flags.neighbour ?? {};
  element.querySelector(".dt-page").insertAdjacentHTML("beforeend", FIELDS);
  const field = (name) => element.querySelector(`[name="flags.neighbour.${name}"]`);
  [field("weight").value, field("cursed").checked, field("rank").value] = [weight, cursed, rank];
});

Hooks.on("renderChatMessageHTML", (_message, element) => {
  element.querySelector(".message-content").insertAdjacentHTML("beforeend", '<p class="neighbour-note">Noted</p>');
});
