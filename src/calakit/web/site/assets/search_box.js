// Shows the search box, and loads the search only when it is wanted, so that the first page is small.
{
  const form = /** @type {HTMLFormElement} */ (document.getElementById("search"));
  const { nonce } = /** @type {HTMLScriptElement} */ (document.currentScript);
  const script = Object.assign(document.createElement("script"), { src: "search.js", nonce });
  const load = () => script.isConnected || document.head.append(script);
  form.hidden = false;
  form.onsubmit = (event) => event.preventDefault();
  form.addEventListener("focusin", load);
  form.addEventListener("input", load);
  addEventListener("hashchange", load);
  if (location.hash) load();
}
