/** The games' option tables as plain data, with their labels. demo/site.js makes this module. */
declare module 'virtual:games' {
  const games: Awaited<ReturnType<typeof import('../../scripts/describe-games.js').describeGames>>;
  export default games;
}
