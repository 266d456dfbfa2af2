import { expose } from 'comlink';

expose({ view: () => 'Play' });
