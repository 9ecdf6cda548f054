import { useRef } from 'react';
import type { SlidePuzzle } from 'tileplay';
import type {} from 'tileplay/react';

export function Games() {
  const puzzle = useRef<SlidePuzzle>(null);
  return (
    <>
      <slide-puzzle
        ref={puzzle}
        key="a"
        className="wide"
        lang="de"
        size={5}
        sound="off"
        seed={null}
        onwin={({ detail }) => detail.moves satisfies number}
      >
        <p slot="win">Well done!</p>
      </slide-puzzle>
      <block-drop
        keys={{ drop: ['Enter'] }}
        onlines-cleared={({ detail }) => detail.count satisfies number}
      />
      {/* @ts-expect-error Only block drop has a score. */}
      <slide-puzzle onwin={({ detail }) => detail.score} />
      {/* @ts-expect-error A clear has no such field. */}
      <block-drop onlines-cleared={({ detail }) => detail.moves} />
      {/* @ts-expect-error Only block drop has rules. */}
      <slide-puzzle rules="modern" />
      {/* @ts-expect-error A switch is on or off. */}
      <block-drop gravity={false} />
      {/* @ts-expect-error The replay is no option. */}
      <block-drop replay="1d" />
    </>
  );
}
