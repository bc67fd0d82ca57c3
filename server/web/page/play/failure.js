// Says why the game is not running. It is not a module, and is written for browsers so old that they
// cannot read the rest.

(function () {
  var TOO_OLD = "This browser is too old to run the game. Please update it.";

  /** @param {string} english it stays so until main.js has loaded a language */
  var tr = function (english) {
    return english;
  };
  addEventListener("translated", function (event) {
    tr = /** @type {CustomEvent<typeof tr>} */ (event).detail;
  });

  /** @param {string} id */
  function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} why */
  function say(why) {
    part("loading").hidden = part("other-ways").hidden = false;
    document.getElementsByTagName("progress")[0].hidden = true;
    part("progress-text").textContent = why;
  }

  if (!("noModule" in document.createElement("script"))) say(TOO_OLD);
  addEventListener("cannotstart", function (event) {
    say(/** @type {CustomEvent<string>} */ (event).detail);
  });
  addEventListener(
    "error",
    function (event) {
      if (event.target instanceof HTMLScriptElement) {
        say(tr("The game could not be downloaded. Check your network, and reload the page."));
      } else if (event.error instanceof SyntaxError) {
        say(tr(TOO_OLD));
      } else if (
        typeof WebAssembly === "object" &&
        event.error instanceof WebAssembly.RuntimeError
      ) {
        say(
          tr(
            "The game has stopped on an error. Reload the page within 20 seconds to keep your seat."
          )
        );
      }
    },
    true
  );
})();
