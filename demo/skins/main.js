async function showSource(details) {
  const response = await fetch(details.dataset.source);
  details.querySelector('pre').textContent = await response.text();
}

document.querySelectorAll('[data-source]').forEach(showSource);
