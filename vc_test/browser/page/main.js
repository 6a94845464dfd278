// What C++ calls.

setGuard(unvisited);

Object.assign(globalThis, {
  vc: {
    /** @param {Query} query */
    async observe(query) {
      const LONGEST_PICTURE_WAIT = 2000;
      setGuard(null);
      const facts = takeFacts(query);
      if (!picturesLoading.length) return facts;
      const loaded = Promise.all(picturesLoading);
      picturesLoading = [];
      const tooLate = new Promise((resolve) => {
        setTimeout(resolve, LONGEST_PICTURE_WAIT);
      });
      await Promise.race([loaded, tooLate]);
      return takeFacts(query);
    },
    awaitChange,
    aim: async (/** @type {Order} */ order) => ({
      ...(await aim(order)),
      unguarded: !mayRunScripts,
    }),
    aimAgain,
    locate,
    through,
    shut,
    awaitWheel,
    takeDragStart,
    aimDrop,
    endDrag,
    reveal,
    findScrollers,
    scrollOn,
    planUpload,
    takeFileInput,
    expectPaste,
    takePasted,
    copy,
    adopt: (/** @type {Element} */ owner, /** @type {number} */ number) =>
      frameOwners.set(number, owner),
    disarm: () => setGuard(null),
  },
});
