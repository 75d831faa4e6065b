export type GamePage =
  | 'rules'
  | 'learn'
  | 'play'
  | 'companion'
  | 'glossary'
  | 'setup'
  | 'mistakes'
  | 'aid'
  | 'gaps'
  | 'box'
  | 'how-to-play'
  | 'watch'
  | 'teach'
  | 'pieces';

/** Every address on the site, under a base path that begins and ends with a slash. */
export class Routes {
  constructor(readonly home: string) {}

  file(name: string): string {
    return this.home + name;
  }

  about(): string {
    return `${this.home}about/`;
  }

  data(): string {
    return `${this.home}data/`;
  }

  search(game?: string): string {
    return `${this.home}search/${game ? `?game=${game}` : ''}`;
  }

  game(game: string, page?: GamePage): string {
    return `${this.home}${game}/${page ? `${page}/` : ''}`;
  }

  topic(game: string, topic: string): string {
    return `${this.game(game, 'rules')}${topic}/`;
  }

  rule({ game, topic, id }: { game: string; topic: string; id: string }): string {
    return `${this.topic(game, topic)}#${id}`;
  }

  guide(game: string, guide: string): string {
    return this.game(game, 'how-to-play') + (guide === 'how-to-play' ? '' : `${guide}/`);
  }

  piece(game: string, id: string): string {
    return `${this.game(game, 'pieces')}#piece-${id}`;
  }

  term(game: string, id: string): string {
    return `${this.game(game, 'glossary')}#${id}`;
  }

  widget(game: string, topic: string, scene: string): string {
    return `${this.topic(game, topic)}#widget-${scene}`;
  }

  entries(game: string): string {
    return `${this.game(game)}entries.json`;
  }

  boxSchema(game: string): string {
    return `${this.game(game)}box.schema.json`;
  }

  statechart(game: string): string {
    return `${this.game(game)}statechart.json`;
  }
}
