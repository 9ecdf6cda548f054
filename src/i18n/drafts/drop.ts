export const drop = {
  countdown: 'Countdown (seconds)',
};
