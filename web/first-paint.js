// A classic script, so that a chosen theme is in place before anything is painted.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem('kingsboard.theme') ?? '"auto"');
} catch {
  // Storage may be blocked; the system's theme then holds.
}
