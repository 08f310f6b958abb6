-- plainspec for Neovim 0.7 or later. Copy this file to ~/.config/nvim/plugin/.
vim.api.nvim_create_autocmd({ 'BufRead', 'BufNewFile' }, { pattern = '*.pspec', command = 'setfiletype pspec' })

local client

vim.api.nvim_create_autocmd('FileType', {
  pattern = { 'markdown', 'text', 'rst', 'asciidoc', 'pspec' },
  callback = function(event)
    client = client or vim.lsp.start_client({
      name = 'plainspec',
      cmd = { 'plainspec', 'lsp', '--stdio' },
      on_exit = function() client = nil end,
    })
    if not client then return end
    vim.lsp.buf_attach_client(event.buf, client)
    vim.keymap.set('n', 'K', vim.lsp.buf.hover, { buffer = event.buf })
    vim.keymap.set('n', 'gd', vim.lsp.buf.definition, { buffer = event.buf })
    vim.keymap.set('n', 'gra', vim.lsp.buf.code_action, { buffer = event.buf })
  end,
})
