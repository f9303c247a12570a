/* Choosing the language.  */

#ifndef I18N_H
#define I18N_H

/* Speak the user's language if there is a catalog that the terminal can show,
   and English otherwise.  Numbers keep the C locale's form.  */
void i18n_init (void);

#endif
