// Stand-ins for the browser's speech.

/** Gives the browser voices for `languages`, each a tag or a whole voice, and notes what it says in `window.said`. */
export const giveVoices = (page, languages) => page.addInitScript((tags) => {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => tags.map((tag) => ({ name: '', localService: true, ...(tag.lang ? tag : { lang: tag }) }));
  speechSynthesis.speak = ({ text, voice }) => window.said.push(`${text} ${voice.lang}`);
}, languages);
export const hears = (page, said) => page.waitForFunction((all) => window.said.join() === all, said.join());
