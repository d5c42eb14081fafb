import('i18n').gettext('dedale', languages: ['fr'])
