// What the browser says of the device and of its user's wishes.

const agent = navigator.userAgent;

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const IS_IOS =
  /iPhone|iPad/.test(agent) || (agent.includes("Macintosh") && navigator.maxTouchPoints > 0);
export const IS_ANDROID = agent.includes("Android");
export const IS_KAKAOTALK = agent.includes("KAKAOTALK");

/**
 * True in the browser inside a chat app. Such a browser drops a download silently, so it must be
 * recognised by its name.
 */
export const IS_IN_APP =
  IS_KAKAOTALK ||
  /; wv\)|\bLine\/|FBAN|FBAV|Instagram|NAVER\(inapp/.test(agent) ||
  (IS_IOS && !agent.includes("Safari/") && !matchMedia("(display-mode: standalone)").matches);

export function isApple(): boolean {
  return IS_IOS || agent.includes("Macintosh");
}

export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

export function wantsLessMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
