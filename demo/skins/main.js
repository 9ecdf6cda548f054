for (const details of document.querySelectorAll('[data-source]')) {
  const response = await fetch(details.dataset.source);
  details.querySelector('pre').textContent = await response.text();
}
