/**
 * Keeps an entry in the browser's history for each thing that covers the map, so that Back closes the top one.
 * Returns a function to be told how many there are.
 */
export function catchBack(closeTop: () => void): (layers: number) => void {
  let wanted = 0;
  let travelling = false;
  const depth = (): number => history.state?.layers ?? 0;
  const settle = () => {
    if (travelling) return;
    while (depth() < wanted) history.pushState({ layers: depth() + 1 }, "");
    travelling = depth() > wanted;
    if (travelling) history.go(wanted - depth());
  };

  history.replaceState(null, "");
  window.addEventListener("popstate", () => {
    const byUser = !travelling;
    travelling = false;
    if (!byUser || depth() >= wanted) return settle();
    closeTop();
    // By then the app has drawn. What would not close, such as the player screen, gets its entry back.
    requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(settle)));
  });
  return (layers) => {
    if (layers === wanted) return;
    wanted = layers;
    settle();
  };
}
