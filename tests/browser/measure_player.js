// Goes through a player's steps, and measures each as it is rendered.
(() => {
  const isShown = element => element.getClientRects().length > 0;

  // A picture's text grows and shrinks with the picture.
  function renderedSize(element) {
    const scale = element instanceof SVGElement ? element.getScreenCTM().a : 1;
    return parseFloat(getComputedStyle(element).fontSize) * scale * visualViewport.scale;
  }

  function smallestText() {
    const hasText = element => [...element.childNodes].some(node => node.data?.trim());
    const elements = [...document.body.querySelectorAll('*')].filter(hasText).filter(isShown);
    return Math.min(...elements.map(renderedSize));
  }

  function measure(section) {
    const picture = [...section.children].find(isShown).getBoundingClientRect();
    const words = section.querySelector('.words').getBoundingClientRect();
    const sentence = section.querySelector('.sentence').getBoundingClientRect();
    const controls = document.querySelector('footer').getBoundingClientRect();
    return {
      step: section.dataset.step,
      width: document.documentElement.scrollWidth,
      shapes: [...section.querySelectorAll('svg > *')].filter(isShown).length,
      smallestText: smallestText(),
      sentenceGap: words.top - picture.bottom,
      isSentenceInView: sentence.bottom <= controls.top,
    };
  }

  document.getElementById('first').click();
  return [...document.querySelectorAll('section')].map(section => {
    const measurements = measure(section);
    document.getElementById('next').click();
    return measurements;
  });
})()
