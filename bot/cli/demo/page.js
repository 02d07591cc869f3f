// Served on the end of simcord's app.js, so that it can use what that module keeps to itself.
{
  const PAGE_WORDS = ".viewer-control, .message-ephemeral-note, .message-edited, .message-interaction-header";
  const tour = document.createElement("button");
  tour.id = "demo-tour";
  tour.className = "toolbar-button";
  tour.addEventListener("click", () => {
    // The page scrolls only to a target that it did not have before.
    state.targetId = null;
    dispatch("focus", { target_id: state.snapshot.demo.tourId });
  });
  ui.refresh.before(tour);

  // simcord's own words, each of which ends a text of its own.
  const translate = (part, words) => {
    for (const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
      const node = texts.currentNode;
      if (!node.parentElement.matches(PAGE_WORDS)) continue;
      const own = Object.keys(words).find((one) => node.data.trimEnd().endsWith(one));
      if (own && own !== words[own]) node.data = node.data.replace(new RegExp(`.{${own.length}}(?=\\s*$)`), words[own]);
    }
  };

  const dress = () => {
    const demo = state.snapshot?.demo;
    if (!demo) return;
    document.title = ui.toolbar.querySelector(".preview-brand strong").textContent = demo.title;
    if (state.viewerId) sessionStorage.setItem(location.hash, state.viewerId);
    tour.textContent = demo.tourLabel;
    for (const id of demo.dmIds) {
      const note = ui.messageList.querySelector(`[data-message-id="${id}"] .message-ephemeral-note:not(.demo-dm)`);
      if (!note) continue;
      note.classList.add("demo-dm");
      note.textContent = demo.dmLabel;
    }
    for (const part of [ui.toolbar, ui.messageList]) translate(part, demo.pageWords);
  };
  new MutationObserver(dress).observe(ui.messageList, { childList: true, subtree: true });

  // On a change of person, simcord lets go of its target before the pictures above it have taken their room.
  let shownTo = null;
  new MutationObserver(() => {
    if (state.viewerId && state.viewerId !== shownTo) timeline.begin();
    shownTo = state.viewerId;
  }).observe(ui.messageList, { childList: true });

  // "Callback completed" means nothing to a player, so the status shows only a wait or a fault.
  new MutationObserver(() => {
    const failed = state.lastAction && state.lastAction.settlement !== "settled";
    const cutOff = state.closed || ["error", "uncertain"].includes(state.transport.state);
    ui.action.classList.toggle("demo-quiet", !(state.pendingAction || failed || cutOff));
  }).observe(ui.action, { childList: true });

  // The list of commands would take the first Enter for itself, even when the line is ready to run.
  ui.composerForm.addEventListener("keydown", (event) => {
    if (event.target !== ui.composer || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    const whole = state.snapshot?.demo.wholeCommands.includes(ui.composer.value.trim().toLowerCase());
    if (!whole && commandPicker.status().activeEntryKey) return;
    event.preventDefault();
    event.stopPropagation();
    ui.composerForm.requestSubmit();
  }, true);
}
