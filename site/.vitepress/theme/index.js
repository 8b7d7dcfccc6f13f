import './wide.css';

export { default } from 'vitepress/theme';
