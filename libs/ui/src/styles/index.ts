// The first stylesheet to name a layer fixes its rank, so the order is stated before anything else.
import './layers.css';
import './fonts.css';
import './tokens.css';
import './base.css';
