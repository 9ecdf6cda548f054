export const slide = {
  hints: 'Hints teach the method',
  hover: 'Slide as the mouse passes',
  scheme: 'Tile colours',
  schemeHome: 'Home',
  schemeRows: 'Rows',
  schemeFringe: 'Fringe',
};
