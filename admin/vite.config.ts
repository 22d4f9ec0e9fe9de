import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Only the server knows the public URL. It adds a <base>, against which these paths resolve.
  base: './',
  plugins: [react()],
  build: { chunkSizeWarningLimit: 1000 },
});
