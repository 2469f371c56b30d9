// In the oldest syntax, so that any browser gets far enough to be told that it is too old.
(function () {
  var RETRY_MS = 2000;
  var isRecent = 'replaceChildren' in Element.prototype && 'ResizeObserver' in window && dropsAbortedListeners();

  /** The newest thing that the pages rely on: it came with iOS 15 and Chrome 90. */
  function dropsAbortedListeners() {
    var heard = false;
    var listeners = new AbortController();
    var target = document.createElement('p');
    target.addEventListener('click', function () { heard = true; }, { signal: listeners.signal });
    listeners.abort();
    target.click();
    return !heard;
  }

  // An exported game has no module to fetch.
  var main = /** @type {HTMLElement} */ (document.currentScript).getAttribute('data-main');
  if (isRecent && main) {
    var script = document.createElement('script');
    script.type = 'module';
    script.src = main;
    // A browser drops what it is loading when the network changes, and asks again for a module only after a reload.
    script.onerror = function () { setTimeout(function () { location.reload(); }, RETRY_MS); };
    document.head.appendChild(script);
  }
  /** @type {HTMLElement} */ (document.getElementById('old-browser')).hidden = isRecent;
})();
