// What seeds deal and how replays end, in every browser and every release. If a test that reads this fails,
// the engine has broken stored and shared games: mend the engine, and leave these records as they are.

/** `tiles` is `state.tiles`, joined by spaces. */
export const SLIDE_DEALS = [
  { options: { size: 3, seed: 'a' }, tiles: '2 7 1 4 5 0 8 3 6' },
  { options: { seed: '2031-04-09' }, tiles: '6 10 13 1 14 0 7 12 3 8 4 9 5 2 15 11' },
  { options: { size: '5x3', seed: 'Café' }, tiles: '12 13 9 11 10 1 0 6 2 4 3 8 14 5 7' },
  { options: { size: '3x4', seed: 'パズル🧩' }, tiles: '10 11 2 7 9 3 5 8 0 6 1 4' },
  {
    options: { size: 10, seed: 'a' },
    tiles:
      '59 61 71 33 50 7 29 60 54 14 20 40 26 86 68 77 81 1 51 43 16 21 90 58 6 72 83 79 94 85 3 76 67 92 64 0 22 44 39 32 10 53 46 28 19 9 66 42 37 70 89 97 99 48 65 18 13 25 27 5 73 95 82 87 11 31 98 96 84 34 2 80 23 55 4 36 75 15 78 12 93 74 63 69 41 57 49 30 38 62 47 17 88 45 35 24 91 52 56 8',
  },
  { options: { size: 3, scramble: 20, seed: 'a' }, tiles: '8 7 4 3 0 2 5 1 6' },
  {
    options: { size: 5, scramble: 7, seed: 'пятнашки' },
    tiles: '1 2 3 4 5 6 8 0 9 10 11 7 13 14 15 16 12 17 18 19 21 22 23 24 20',
  },
];

/** `kinds` are the first pieces, each of which can be dropped where it enters. */
export const DROP_DEALS = [
  { options: { rules: 'classic', size: '14x40', seed: 'a' }, kinds: 'JLLOLZLIOSIZJTL' },
  { options: { rules: 'classic', size: '14x40', seed: 'Café' }, kinds: 'SOLJOLTIZIIZJST' },
  { options: { rules: 'classic', size: '14x40', seed: 'パズル🧩' }, kinds: 'ZOOSIIZTJLOJJZI' },
  { options: { rules: 'modern', size: '14x40', seed: 'a' }, kinds: 'ITLOZSJZTSJOILZ' },
  { options: { rules: 'modern', size: '14x40', seed: 'Café' }, kinds: 'OITLJZSOLIJZSTI' },
  { options: { rules: 'modern', size: '14x40', seed: 'パズル🧩' }, kinds: 'JSOTLIZTJLSOIZZ' },
];

// prettier-ignore
const RECORDED = [
  {
    name: 'a won puzzle',
    game: 'slide-puzzle',
    replay: '1s9p8WiMPh5lpmsbKAOpRtwQsqhRre10V9rnsTrSW0Lk9gCA',
    state: { status: 'won', columns: 4, rows: 4, tiles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0], moves: 12, elapsed: 5939, seed: 'Café', assisted: false, options: { size: '4x4', seed: 'Café', scramble: 12 } },
  },
  {
    name: 'an unfinished, assisted puzzle with a line, undo and redo',
    game: 'slide-puzzle',
    replay: '1s9n8WaQMVEDE6AxawDYvgDeaStjQWVBZ19hQWlBa19vQXFBbSAHpeJgBYCwyCoA0VQ',
    state: { status: 'playing', columns: 3, rows: 3, tiles: [1, 2, 0, 4, 5, 3, 7, 8, 6], moves: 3, elapsed: 90742, seed: 'パズル🧩', assisted: true, options: { size: '3x3', seed: 'パズル🧩', board: '1 2 3/0 4 5/7 8 6' } },
  },
  {
    name: 'a classic game won on points',
    game: 'block-drop',
    replay: '1dXx9nD5-fTxouPixsrw2xfZ2NhYUHh39Pd6eciPTy9eWQBYlswIvXUvr10boi5MdpnXULoZREehjSyqTNMaI6TcunlEKWvLdKLfVeqJGsZ2mURbZhtQ2h0REiaUxjrh0wouhMN2o0WAqCdQ2lXVHib5EQJQ51souJMy2obM1qtEIpgKwGiUE07ri0d6GEW6iKE1RaAsWW0USgm1Ez9qG0r60EW4lz1NbastPOntE9aONQ6LX1BaFNe6JAsfotzSWiULTaKyVC9uCweiubK9oxFGpoizDbJt5ohdN1pmTQLqFRcabCTbSI01Nqk7UFpt0_ouBNKWhrBthpFCpnJNBaEdN6Iv1K60EUlr2VG6by1cIrZK1KYktJIrZVJIgBM-WkbYaJE1N6g0XcmlrfNqizKiqFW1rA146stGCK_0yolpNMWybQ1gNFTaXdXCIZt4oqZNqJvHTpqBRX6Y7SiJpZ0L650STYPRAE',
    state: { status: 'won', rules: 'classic', columns: 8, rows: 12, well: ['........', '........', '........', '........', '........', '........', '........', '........', '........', '........', '1...4443', '13.64553'], piece: null, next: ['O'], held: null, score: 3100, level: 2, lines: 23, locked: 49, elapsed: 28496, seed: 'a', options: { rules: 'classic', size: '8x12', seed: 'a', level: 1, goal: '3100 points', gravity: true } },
  },
  {
    name: 'a classic game that tops out',
    game: 'block-drop',
    replay: '1dXx9nD5-fTxouPixsEYfDzLTbmSI9PL15ZACYDRBtu71RZrtGI1dM-qo7wvrX0D6gkTomSEzvr0tBeE7SyIiVHOl62CiwEwvA',
    state: { status: 'over', rules: 'classic', columns: 8, rows: 10, well: ['...0....', '...0....', '...00...', '...44...', '...44...', '.333....', '...3....', '...1....', '22.11..3', '22..1333'], piece: null, next: ['I'], held: null, score: 0, level: 9, lines: 0, locked: 6, elapsed: 3097, seed: 'Café', options: { rules: 'classic', size: '8x10', seed: 'Café', level: 9, gravity: true } },
  },
  {
    name: 'a modern sprint won at instant gravity',
    game: 'block-drop',
    replay: '1dV29_Jy-XcmxsPiysLw6xuGWVrQdnT3cvnIj08vXlkAWiLDdgNEnaq0QXot1LaktPaKBtV2vbJdhBE0addJyoy1P6vUQciQVRdqi0bogpUwWLEWEm6tLeipVc6m1XGquUXMmlNYSIKsVWBLUiKw1x6mdEGvBEJKolEw2drTSKh1KJkrSaiRbAln5E3qsVE5Jmy1BZbtDIorXbqU1oaZkWzY4sDWM1QOi1bNlthFKqnnVZq7RWCI_0w6TNPOr9F5plNMzWxURTapsOokjV5pzRbmgfUAiQVTKqP9RmsHUwiJUzum2U0fYTRcKonRaKrR1AJljVWqZ1UsiKlRAq8EUmqcFVyq-VR8mw0T7oQRN2t3K5qkpFV6YtDyas1lItlN4W9rRCI4tFInlVi6z9TejRFuqvFVI6J0RumebK9q22sivbSyI0TE2kHQbqfRN-nxFEKntUtIvFN6WbUSIqbtMWpjXXrLRX6Y0TOSYgRIGg_XTq6RBioitGIpZN7JkbQaiFE0xabRROvHS9pm05InJUNaPcVN6PNdKbtVR6oXRLVoy0laCsUIi5N82XbGdqtE6WeEzxZts4orZVwKqnSnojtQIhtNl20rDOsZEmaAdXaaQ0YaKETMqedFenLWbrZRCerXTgiQE2gqfU3MiKLRFktFFplBVg2y02vYXRQttFF6pgxNN2FUTbbdTF1je1WiRLYNrBEh6RNG6pb1WaWkQBA',
    state: { status: 'won', rules: 'modern', columns: 10, rows: 20, well: ['..........', '..........', '..........', '..........', '..........', '..........', '..........', '..........', '..........', '..........', '..........', '..........', '..........', '4.33......', '4433......', '54111.....', '55661.....', '56666.3322', '11566.2122', '0444633.20'], piece: null, next: ['L', 'J', 'S', 'O', 'T'], held: null, score: 65220, level: 20, lines: 26, locked: 76, elapsed: 38667, seed: 'a', options: { rules: 'modern', size: '10x20', seed: 'a', level: 18, goal: '25 lines', gravity: true } },
  },
  {
    name: 'a modern game that tops out',
    game: 'block-drop',
    replay: '1dV29_Jy-Xci4-LGwRh8PMtOsbKSI9PL15ZAFrn6HqVv22KLUaLmREKKOse26UQ0smC1Nal9aCIoZZSrJVVqIJZMirZVBupnN_Jh1FBrkBP6Q',
    state: { status: 'over', rules: 'modern', columns: 8, rows: 10, well: ['..44....', '...4....', '...6....', '..66....', '..644...', '..44....', '..66....', '...66...', '..111...', '..2.1222'], piece: null, next: ['I', 'O', 'T', 'L', 'Z'], held: 'J', score: 5417, level: 12, lines: 3, locked: 12, elapsed: 7623, seed: 'Café', options: { rules: 'modern', size: '8x10', seed: 'Café', level: 12, gravity: true } },
  },
  {
    name: 'a modern game won on time',
    game: 'block-drop',
    replay: '1dV29_Jy-XcmxsPixskgYqIGJ0Bi1gGxfAG8021dZWFB58vH393J5yI9PL15ZAC7bTCiZws72w7MTKIsc2grdyJw1E6m_M2nVV82ZNBmLFkwoyM01amk01Bqk0S6OcVwWiNPen5FDJlSxdYwsMroBNcJlO1WiRtL3vhNdWq0TwqO7NqLy0n6iEUYqg7HFgNF0pi3Qhrs8QovZNqrmhl4WrrIVq-zWiYdUyahTFiZLRVFb80s2abWdoezaiKk0pre1Eak1wj6316a0UwAm49SKIETRGvhFFrr1MYos9VsaDvDugTRfrRVGiUZUVoqiLVtlVFIpkKA',
    state: { status: 'won', rules: 'modern', columns: 10, rows: 12, well: ['..........', '..........', '..........', '..........', '..........', '..0.......', '330.......', '330.6.6..0', '5550441.20', '5550241..1', '5440266..1', '44.0226611'], piece: null, next: ['S', 'O', 'J', 'I', 'Z'], held: 'L', score: 1431, level: 5, lines: 2, locked: 16, elapsed: 20000, seed: 'パズル🧩', options: { rules: 'modern', size: '10x12', seed: 'パズル🧩', level: 5, goal: '20 seconds', gravity: true } },
  },
  {
    name: 'an unfinished modern game with a T-spin and a back-to-back quad',
    game: 'block-drop',
    replay: '1dV29_Jy-Xci2-LGwvDbGDSjrq6urq6vrq6uo6Ojr6Ouo6Ojo6-jo6Ojo66vo6Ojo6Our6Ojo6Ojrq-jo6Ojo665Kebh7PPlH_3RdfT3clFdUWpRVlF5d_pw-nT391FdWNZRcfL2dnnRXW3t2NZZ7tZt2NZabtZt2VZabtZt2NZa7u7-5YnLEZYnLNlmyxGWMyxeWeAI',
    state: { status: 'playing', rules: 'modern', columns: 6, rows: 10, well: ['......', '......', '......', '......', '......', '......', '......', '......', '......', '#.....'], piece: { kind: 'T', rotation: 2, cells: [[1, 1], [2, 1], [3, 1], [2, 2]] }, next: ['L', 'O', 'Z', 'S', 'J'], held: 'I', score: 2465, level: 1, lines: 6, locked: 2, elapsed: 2700, seed: 'a', options: { rules: 'modern', size: '6x10', seed: 'a', level: 1, board: '#...../...###/#.####/#####./#####./#####./#####.', pieces: 'I', gravity: false, piece: { kind: 'T', rotation: 1, cells: [[1, 3], [1, 4], [2, 4], [1, 5]] } } },
  },
];

/** The fields that a state has gained since, with the values that an older game must give them. */
const ADDED = {
  'slide-puzzle': ({ status }) => ({ canUndo: status === 'playing', canRedo: false }),
  'block-drop': () => ({ incoming: 0, received: 0, sent: 0, dug: 0, opponent: null }),
};

/** `game` and `state` are as `verify` returns them. */
export const REPLAYS = RECORDED.map((record) => ({
  ...record,
  state: { ...ADDED[record.game](record.state), ...record.state },
}));
