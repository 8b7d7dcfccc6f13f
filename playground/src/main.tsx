import { createRoot } from 'react-dom/client';
import './ui/base.css';
import './ui/controls.css';
import { App } from './app.js';

createRoot(document.getElementById('app')!).render(<App />);
