// Finds the faults of the screen that is showing. sweep.py sets the size and the font.
{
  const AXE_OPTIONS = {
    preload: false,
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  };

  // Has the page draw itself in a language, by telling it of the choice as another tab would.
  async function drawIn(language) {
    const name = "ubongo:/ubongo/:settings";
    const [sender, listener] = [new BroadcastChannel(name), new BroadcastChannel(name)];
    // The page's channel is older than this listener, so the page gets the message first.
    await new Promise((resolve) => {
      listener.onmessage = resolve;
      sender.postMessage({ language });
    });
    sender.close();
    listener.close();
    if (document.documentElement.lang !== language) throw new Error(`not drawn in ${language}`);
    while (unanswered) await answered();
    document.body.getBoundingClientRect(); // a layout starts the download of missing letters
    await document.fonts.ready;
  }

  // Runs an action with unpainted.py overruled, since inspectors pass over what is transparent.
  async function whileOpaque(action) {
    const { style } = document.documentElement;
    style.opacity = 1;
    try {
      return await action();
    } finally {
      style.opacity = "";
    }
  }

  // Returns axe's findings.
  async function axeFaults() {
    // axe takes the savanna to lie in front of the text, and would then judge no contrast at all.
    const savannas = document.querySelectorAll(".savanna");
    for (const { style } of savannas) style.display = "none";
    const { violations } = await axe.run(AXE_OPTIONS);
    for (const { style } of savannas) style.display = "";
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  }

  // Returns each fault with the first language that shows it. axe looks only in `axeLanguage`.
  window.inspect = async ({ size: [width, height], font, languages, axeLanguage }) => {
    const isSet = () =>
      innerWidth === width &&
      innerHeight === height &&
      getComputedStyle(document.body).fontSize === `${font}px`;
    for (let frames = 0; !isSet(); frames++) {
      if (frames > 60) throw new Error(`the page is not ${width}x${height} with ${font} px`);
      await new Promise(realFrame);
    }
    const found = {};
    for (const language of languages) {
      await drawIn(language);
      const faults = await whileOpaque(misfits);
      if (language === axeLanguage) faults.push(...(await whileOpaque(axeFaults)));
      for (const fault of faults) found[fault] ??= language;
    }
    return found;
  };
}
