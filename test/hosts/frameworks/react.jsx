import { StrictMode, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

function App({ puzzle, drop }) {
  const [log, setLog] = useState([]);
  const hear = (entry) => setLog((entries) => [...entries, entry]);
  return (
    <>
      <slide-puzzle
        {...puzzle}
        onmove={({ detail }) => hear(`moved ${detail.tile}`)}
        onwin={({ detail }) => hear(`won in ${detail.moves}`)}
        ongame-error={({ detail }) => hear(detail.message)}
      >
        <p slot="win">Heard {log.length} events</p>
      </slide-puzzle>
      <block-drop
        {...drop}
        onlines-cleared={({ detail }) => hear(`cleared ${detail.count}`)}
        onwin={({ detail }) => hear(`won with ${detail.lines}`)}
        ongame-error={({ detail }) => hear(detail.message)}
      />
      <output id="log">{log.join(', ')}</output>
    </>
  );
}

const root = createRoot(document.querySelector('main'));

window.render = (props) =>
  flushSync(() =>
    root.render(
      <StrictMode>
        <App {...props} />
      </StrictMode>,
    ),
  );
